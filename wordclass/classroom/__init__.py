"""The class folder: lists, pupils, settings, results and progress."""
