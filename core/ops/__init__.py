"""Operations on arrays: arrays in and arrays out, with no files and no job.

Each is local, and gives a cell the same value in any tile that holds its surroundings.
"""
