"""What all games share: the party, commands, the clock, dice and history. It knows no particular game."""
