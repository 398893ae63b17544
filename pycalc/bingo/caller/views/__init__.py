"""The caller, the hall display and the list of winners, as HTML."""
