"""Whether a Magic deck's lands can pay for a spell on time."""
