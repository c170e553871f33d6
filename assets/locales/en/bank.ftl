bank-level-easy = Easy
bank-level-medium = Medium
bank-level-hard = Hard
