"""Word Ladders: change one letter at a time to get from the top word to the bottom one."""
