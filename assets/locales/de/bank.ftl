bank-level-easy = Leicht
bank-level-medium = Mittel
bank-level-hard = Schwer
