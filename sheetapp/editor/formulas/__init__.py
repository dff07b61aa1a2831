"""The formula box: a formula shown and typed by its names' labels, with its present value."""
