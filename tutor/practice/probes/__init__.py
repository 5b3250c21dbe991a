"""Generated questions that catch wrong ideas. Whoever knows the rule should find each one easy."""
