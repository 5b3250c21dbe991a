"""Games, the computer opponent and the free board."""
