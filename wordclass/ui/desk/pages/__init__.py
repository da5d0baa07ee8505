"""The desk's pages, one for each button of its sidebar."""
