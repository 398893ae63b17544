"""The stored event that the planner, the printer and the caller are views of."""
