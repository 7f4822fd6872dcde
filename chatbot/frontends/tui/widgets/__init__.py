"""The parts that pages are made of. They hold plain data, and never touch a `Player`."""
