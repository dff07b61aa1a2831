"""What a character stores: fields, rows and records, and the sums that follow from them."""
