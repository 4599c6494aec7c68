"""A game's `play.py`, run by bots or from a list of answers.

Other packages use `loading` to read one, `trust` to ask whether it may run, `batches` to simulate
it, and `live` to play it at a table. The script itself only ever runs in a `worker` process.
"""
