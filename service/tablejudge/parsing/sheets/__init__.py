"""Spreadsheets: a pack as a workbook, and its cards as CSV."""
