"""What calculators are made of: fields, reports, and the declaration that joins them."""
