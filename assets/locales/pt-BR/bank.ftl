bank-level-easy = Fácil
bank-level-medium = Médio
bank-level-hard = Difícil
