"""What is counted: results, the evening, personal bests, the ladder and the league."""
