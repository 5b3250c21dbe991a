"""Wrong ideas: the rules that beginners play by instead of the real ones, written as code."""
