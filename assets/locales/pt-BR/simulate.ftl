simulate-summary = Duelos concluídos: { $finished } de { $duels }
    Vitórias de { $first }: { $first_wins }
    Vitórias de { $second }: { $second_wins }
    Empates: { $draws }
    Tempo dedicado à matemática: { $percent }%
    Questões em 40 minutos: { $questions }
simulate-not-a-pair = { $flag } recebe um valor, ou dois separados por vírgula.
simulate-accuracy = --accuracy vai de 0 a 1, como em 0.9,0.5.
simulate-unknown-deck = Não existe o deck “{ $id }”. Opções: { $known }.
simulate-took = A simulação levou { $seconds } s.
