"""The fields, editors and scripts that several deck tools use."""
