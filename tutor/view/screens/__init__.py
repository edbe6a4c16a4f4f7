"""One module for each kind of table; `Table("drills")` is `drills.Screen`."""
