## Why a question cannot be asked as four choices

choices-several-right = É preciso marcar várias alternativas, e um cartão mostra só uma.
choices-words = A resposta é um texto. Indique três erros comuns, e eles viram as alternativas erradas.
choices-nothing-alike = Nenhuma resposta errada se parece com esta. Indique três erros comuns, e eles viram as alternativas erradas.
choices-names-letters = Uma alternativa cita outras pela letra, então nenhuma pode ficar de fora.

## In the editor

choices-preview = Como nos cartões-resposta
choices-refused = Com cartões-resposta, esta questão vai para um aluno sorteado. { $why }
