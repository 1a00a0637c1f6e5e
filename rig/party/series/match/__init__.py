"""A party match: a run of games with no host, points for places, and a podium."""
