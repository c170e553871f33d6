class-season-goal = Nossa pirâmide · { $term }
class-season-semester = este semestre
class-season-since = desde { $day }
class-season-right = { $count ->
    [1] { $count } acerto
   *[other] { $count } acertos
}
class-season-today = +{ $count } hoje
class-season-next = { $missing ->
    [1] Falta { $missing } para o { $storey }º andar
   *[other] Faltam { $missing } para o { $storey }º andar
}
class-season-built = { $storey }º andar pronto!
class-season-stone = Cada { $count } acertos, de quem for, assentam uma pedra. Errar não tira nenhuma.
class-season-wins = Duelos vencidos
class-season-sides = O placar fica se as equipes mudarem.
