module play

go 1.23.0

require turnkeeper v0.0.0

replace turnkeeper => ./client
