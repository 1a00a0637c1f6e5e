"""The potato, and what becomes of it."""

POTATO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M60 30q2-14 17-14" fill="none" stroke="#f3e2c0" stroke-width="3.5" stroke-linecap="round"/>
<path d="M80 3l3 8 8-3-4 8 8 4-9 2 2 9-7-6-5 7-1-9-8-2 7-4-3-8 7 3z" fill="#ffd43b"/>
<path d="M10 64c-2-20 16-35 40-36s40 12 40 31-16 33-40 34S12 82 10 64z" fill="#d9a05b" stroke="#6b3f14"
 stroke-width="3"/><path d="M22 52l4-2M74 74l4-2M28 80l4 1M76 48l3 2" stroke="#8a5a22" stroke-width="3"
 stroke-linecap="round"/><circle cx="39" cy="56" r="8" fill="#ffffff"/><circle cx="60" cy="55" r="8"
 fill="#ffffff"/>
<circle cx="41" cy="53" r="3.5" fill="#2a1410"/><circle cx="62" cy="52" r="3.5" fill="#2a1410"/>
<ellipse cx="50" cy="76" rx="7" ry="6" fill="#5b1a12"/></svg>"""

BANG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M50 2l9 24 22-15-6 26 24 5-21 14 16 22-26-5-3 25-15-21-17 21-2-25-26 3 17-20L2 42l24-5-7-26 22 15z"
 fill="#ff7a2f"/><path d="M50 24l6 14 14-7-4 15 13 6-14 5 5 15-14-7-6 14-6-14-14 6 5-14-14-6 14-5-4-15 13 7z"
 fill="#ffe066"/><path d="M8 14l7 4M88 90l6 5M90 22l7-3M14 90l5-6" stroke="#f3e2c0" stroke-width="5"
 stroke-linecap="round"/></svg>"""
