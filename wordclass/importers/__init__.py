"""Turns a teacher's file or pasted text into named lists."""
