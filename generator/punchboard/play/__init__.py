"""The engine of a play: rules, a setup and events go in, and a state and facts come out.

Nothing here reads a clock, a request or a database, or words the log.
"""
