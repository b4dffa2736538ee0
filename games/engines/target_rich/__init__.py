"""Target Rich, a game by RD Ash: four Hunters, two teams and a stage of 9 by 9 spaces."""
