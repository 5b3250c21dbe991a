"""Puzzles for each piece. `tutor.practice.catalogue` is the way in.

A maker draws positions until one suits the level and the real judge agrees. Every choice comes from its
`random.Random`, over lists in a fixed order, so a seed always gives the same puzzle.
"""
