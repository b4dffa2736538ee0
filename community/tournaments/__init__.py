"""Round robins and Swiss tournaments."""
