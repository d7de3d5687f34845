"""MATLAB's .fis, fuzzylite's .fll and IEC 61131-7's .fcl.

A reader fills a `Draft` and hands its rules to a `Builder`. A writer spells out a `Flat` system.
"""
