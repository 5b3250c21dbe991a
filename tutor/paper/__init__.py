"""What a teacher prints: worksheets, the summary of the rules and diplomas, as PDF."""
