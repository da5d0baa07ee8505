"""The four kinds of worksheet, and the parts that they share."""
