"""Worksheets and reports."""
