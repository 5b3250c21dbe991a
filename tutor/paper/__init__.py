"""What a teacher prints: plans, worksheets, the rules, reports and diplomas, as PDF."""
