## Results that are kept

# The season that a room has before a host names one.
first_season = The first season
