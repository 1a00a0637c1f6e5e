"""The animals. Each has an outline of its own, so no two differ only in colour."""

from rig.api import Line, Picture, sketch

_INK = "#2a2030"


def _eyes(y: int, apart: int = 13, size: float = 4) -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{size}" fill="{_INK}" stroke="none"/>'
        f'<circle cx="{x + 1.2}" cy="{y - 1.4}" r="{size / 3:.1f}" fill="#ffffff" stroke="none"/>'
        for x in (50 - apart, 50 + apart)
    )


_DRAWINGS = {
    "cat": '<path d="M21 46l-2-30 22 14h18l22-14-2 30c10 24-8 38-29 38S11 70 21 46z" fill="#ff9f43"/>'
    '<path d="M25 26l9 7-8 6zM75 26l-9 7 8 6z" fill="#ffd0c4" stroke="none"/>'
    '<path d="M46 61h8l-4 5z" fill="#f0677e"/><path d="M50 66q-3 7-9 3M50 66q3 7 9 3M30 63l-19-3M30 68l-18 5'
    'M70 63l19-3M70 68l18 5M50 31v9M43 32l1 6M57 32l-1 6" fill="none"/>' + _eyes(52),
    "dog": '<path d="M28 32c8-14 36-14 44 0l2 30c0 28-48 28-48 0z" fill="#e2b57c"/>'
    '<path d="M32 24C14 20 6 52 14 64c12 4 18-20 18-40zM68 24c18-4 26 28 18 40-12 4-18-20-18-40z"'
    ' fill="#7a4a26"/>'
    '<path d="M44 74v8q6 9 12 0v-8z" fill="#f0677e"/>'
    '<ellipse cx="50" cy="65" rx="16" ry="12" fill="#fff3e0"/>'
    f'<ellipse cx="50" cy="60" rx="7" ry="5" fill="{_INK}"/><path d="M50 64v6m-8 0q8 5 16 0" fill="none"/>'
    + _eyes(45, 11),
    "pig": '<path d="M20 42l-3-24 22 10zM80 42l3-24-22 10z" fill="#f58fa8"/>'
    '<ellipse cx="50" cy="55" rx="35" ry="31" fill="#ffb8c8"/>'
    '<ellipse cx="50" cy="64" rx="16" ry="11" fill="#f58fa8"/>'
    '<path d="M44 62v4M56 62v4" stroke-width="4.5"/>' + _eyes(46, 16),
    "frog": '<path d="M18 44a15 15 0 1 1 28-9h8a15 15 0 1 1 28 9c16 22-4 38-32 38S2 66 18 44z"'
    ' fill="#6ccb4f"/>'
    '<circle cx="31" cy="34" r="9" fill="#ffffff"/><circle cx="69" cy="34" r="9" fill="#ffffff"/>'
    '<path d="M24 59q26 22 52 0M45 50v1M55 50v1" fill="none"/>' + _eyes(34, 19, 4.5),
    "owl": '<path d="M20 13l17 10h26l17-10 2 45c0 40-64 40-64 0z" fill="#9b6b43"/>'
    '<circle cx="35" cy="43" r="15" fill="#fff3d6"/><circle cx="65" cy="43" r="15" fill="#fff3d6"/>'
    '<path d="M44 54h12l-6 12z" fill="#ffc93c"/>'
    '<path d="M32 70l5 5 5-5M58 70l5 5 5-5M45 78l5 4 5-4" fill="none"/>' + _eyes(43, 15, 7),
    "fish": '<path d="M66 50l24-20q-5 20 0 40zM36 30q14-20 26 4zM40 70q12 15 18-3z" fill="#2f86d6"/>'
    '<path d="M9 50c14-30 50-28 64 0-14 28-50 30-64 0z" fill="#62c3ff"/>'
    '<path d="M38 36q8 14 0 28M50 42q5 8 0 16M12 54q6 3 10 0" fill="none"/>'
    f'<circle cx="26" cy="45" r="4" fill="{_INK}"/><circle cx="15" cy="22" r="4" fill="#dff3ff"/>',
    "duck": '<path d="M27 48a18 18 0 1 1 25 3q22 6 36-8c4 30-12 41-36 41S14 66 27 48z" fill="#ffdd45"/>'
    '<path d="M25 30L8 35q6 10 18 7z" fill="#ff8a2b"/><path d="M44 63q14 16 28-1" fill="none"/>'
    f'<circle cx="36" cy="30" r="3" fill="{_INK}"/>',
    "rabbit": '<path d="M34 46C20 4 46-2 46 42h8c0-44 26-38 12 4 26 18 8 43-16 43S8 64 34 46z"'
    ' fill="#dcd9e6"/>'
    '<path d="M36 19l3 19M64 19l-3 19" stroke="#f5a8ba" stroke-width="5"/>'
    '<path d="M46 77h8v7h-8z" fill="#ffffff"/>'
    '<path d="M46 68h8l-4 4z" fill="#f0677e"/><path d="M41 75q9 4 9-3 0 7 9 3" fill="none"/>' + _eyes(60, 11),
}

PICTURES = {
    animal: Picture(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        '<rect x="1" y="1" width="98" height="98" rx="12" fill="#fffaf0"/>'
        f'<g stroke="{_INK}" stroke-width="2.4" stroke-linejoin="round"'
        f' stroke-linecap="round">{drawing}</g></svg>',
        animal.capitalize(),
    )
    for animal, drawing in _DRAWINGS.items()
}
FIGURES = {  # without the card, for the barn
    animal: sketch(animal.capitalize(), "0 0 100 100", f'<g stroke-width="2.4">{drawing}</g>')
    for animal, drawing in _DRAWINGS.items()
}
CALLS = {animal: Line(f"{'An' if animal == 'owl' else 'A'} {animal}.") for animal in _DRAWINGS}
