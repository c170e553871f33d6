learn-first-duel = Seu primeiro duelo
learn-first-duel-advice = Cinco minutos, passo a passo: Invoque, conquiste um ataque com matemática, dispare uma Armadilha, use uma Magia e vença.
learn-start = Começar o duelo
learn-won = Vencido
learn-puzzles = Desafios
learn-summons-advice = Um turno para vencer, e um tipo de Invocação que resolve. Nada aqui vale nota.
learn-puzzles-advice = Um turno para vencer, com questões dos seus temas. Você pode ler as cartas baixadas do Treinador, que disparam na primeira chance.
learn-not-kept = Para guardar o que você resolver, abra os desafios por “Minha temporada”.
learn-shelf-summons = Invocações
learn-shelf-easy = Para pensar
learn-shelf-medium = Difíceis
learn-shelf-hard = Para mestres
learn-rules = As regras
learn-rules-advice = Todas, em palavras simples. Digite uma palavra e tire a dúvida.
learn-open-rules = Consultar as regras
learn-search = Buscar nas regras
learn-chapter = Capítulo
learn-not-found = Nenhuma regra tem essas palavras
learn-not-found-advice = Tente uma palavra só, ou o começo dela, ou escolha um capítulo.
learn-try-it = Testar em um desafio
learn-learner = Aprendiz
learn-opponent = Treinador
learn-leave = Sair
learn-retry = Recomeçar
learn-hint = Dica
learn-show-me = Mostrar como
learn-ready = Você já sabe duelar!
learn-ready-advice = Invoque, conquiste cada ataque e deixe uma Armadilha à espera. Um duelo de verdade começa com 8000 PV e cinco cartas. Os desafios ensinam a Invocar os monstros grandes.
learn-solved = Resolvido!
learn-solved-advice = Em um turno, e sem sobrar um ponto.
learn-shown = É assim que se faz
learn-shown-advice = Recomece para fazer sem ajuda, ou siga em frente.
learn-missed = Ainda não foi desta vez
learn-next = Próximo desafio: { $puzzle }

## The question before an attack

learn-gate = Conquiste o ataque
learn-question = Resolva { $equation }.
learn-solution =
    Subtraia { $term } dos dois lados: { $halfway }.
    Divida por { $factor }: { $result }.
learn-stake-monster = Acertou: o ataque acontece. Errou: não há batalha, e o seu monstro gasta o ataque deste turno.
learn-stake-direct = O ataque direto é uma aposta. Acertou: o oponente perde { $atk } PV. Errou: quem perde { $atk } PV é você.
learn-miss-monster = Não foi. Em um duelo de verdade, este monstro não atacaria mais neste turno. Aqui você tem outra chance.
learn-miss-direct = Não foi. Em um duelo de verdade, você perderia agora { $atk } PV, além do ataque. Aqui você tem outra chance.
learn-card-asks = “{ $card }” faz uma pergunta
learn-stake-card = O que a carta faz depende da sua resposta.
learn-miss-card = Não foi. Em um duelo de verdade, a carta contaria o erro. Aqui você tem outra chance.
learn-harder = Uma questão mais difícil, por causa de “{ $card }”.
learn-hinted = Dica de “{ $card }”
learn-swap = Outra questão ({ $card })
learn-give-up = Não sei
learn-answer-again = Tentar com outros números

## What the coach says

first-duel =
    .summon = Vence quem leva os Pontos de Vida (PV) do outro a 0. Para isso você precisa de um monstro, e pode Invocar um por turno. Escolha “{ $card }” na sua mão e Invoque.
    .set-trap = Aquele monstro de 2400 de ATK é perigoso. Prepare uma Armadilha: baixe “{ $card }”. Ela pode ser usada a partir do próximo turno.
    .battle = Na batalha vence o maior ATK, e os seus 1800 superam os 1600 dele. Vá à batalha, pelo botão à direita.
    .attack = Ataque “{ $target }” com o seu monstro. Mas nenhum ataque é de graça: antes você responde a uma questão de matemática.
    .end-turn = Destruído! E o Treinador perdeu a diferença: 1800 − 1600 = 200 PV. Cada monstro ataca uma vez por turno, então encerre o turno.
    .watch = Agora joga o Treinador, que tem de conquistar cada ataque, igual a você.
    .spring-trap = O Treinador errou uma questão, e aquele ataque nem aconteceu. Mas acertou a segunda, e lá vêm 2400 de ATK. Ative a sua Armadilha!
    .spell = Caiu na Armadilha! É a sua vez, e você comprou uma carta. O monstro dele caiu para 1800 de ATK, e um empate destruiria os dois. Uma Magia funciona na hora: ative “{ $card }” no seu monstro.
    .second-monster = 1800 + 700 = 2500 de ATK. Turno novo, Invocação nova: Invoque “{ $card }”.
    .battle-again = Dois monstros, dois ataques, duas questões. Vá à batalha.
    .attack-again = Primeiro abra caminho: ataque “{ $target }” com “{ $card }”.
    .direct = Nenhum monstro protege o Treinador, então “{ $card }” pode fazer um ataque direto, com todos os 1700 de ATK. Cuidado: se errar, quem perde 1700 PV é você.
    .won = O Treinador chegou a 0 PV. Você venceu o seu primeiro duelo!

## The steps of a solution

step-go-to = Siga para a { $phase }.
step-use = { $act }: “{ $card }”.
step-use-and-pick = { $act }: “{ $card }”. Depois escolha: { $picks }.
step-attack = Ataque com
step-activate = Ative
step-turn = Mude a posição de
step-summon = Invoque

## Puzzles

puzzle-name =
    .tribute = Tributo
    .flip = Virada
    .special = Especial
    .ritual = Ritual
    .fusion = Fusão
    .synchro = Sincro
    .xyz = Xyz
    .pendulum = Pêndulo
    .link = Link
    .loan = Emprestado
    .bait = A isca
    .brackets = Parênteses
    .clean-slate = Lousa limpa
    .weak-side = O lado fraco
    .budget = Conta apertada
    .levels = Primo ou quadrado
    .long-shot = Tiro de longe
    .radar = Fora do radar
    .dominoes = Efeito dominó
    .vertex = O vértice
    .on-a-roll = No embalo
    .in-tune = Afinados
    .unknowns = Duas incógnitas
    .round-trip = Ida e volta
    .thin-walls = Paredes finas
    .exam-day = Dia de prova
    .two-locks = Dois cadeados
    .network = A rede
    .encore = Bis
puzzle-goal =
    .tribute = Vença neste turno. Um monstro de Nível 5 ou 6 custa um monstro seu como Tributo; do Nível 7 em diante, custa dois.
    .flip = Vença neste turno. Um monstro baixado em um turno anterior pode ser virado para cima, e isso dispara o efeito de Virada dele.
    .special = Vença neste turno. Você só tem uma Invocação Normal, mas alguns monstros dizem no texto como entram por conta própria.
    .ritual = Vença neste turno. A Magia de Ritual Invoca o Monstro de Ritual da sua mão, em troca de Tributos cujos Níveis somem o Nível dele.
    .fusion = Vença neste turno. Uma Magia de fusão transforma as matérias certas em um Monstro de Fusão do seu Deck Adicional.
    .synchro = Vença neste turno. Um Regulador e outro monstro formam o Monstro Sincro cujo Nível é a soma dos deles. Abra o seu Deck Adicional.
    .xyz = Vença neste turno. Dois monstros de Nível 4 se empilham em um Monstro Xyz de Classe 4 e depois pagam o efeito dele. Abra o seu Deck Adicional.
    .pendulum = Vença neste turno. Com duas escalas em campo, você pode Invocar de uma vez todos os monstros com Nível entre elas.
    .link = Vença neste turno. Um Monstro Link de valor 2 pede dois monstros seus quaisquer, de qualquer Nível. Abra o seu Deck Adicional.
    .loan = Vença neste turno. Você pode pegar emprestado um monstro do Treinador. Qual, e para quê?
    .bait = Vença neste turno. A Armadilha do Treinador vai destruir o primeiro monstro que atacar.
    .brackets = Vença neste turno. O dobro sempre conta por último: (ATK + bônus) × 2. Quem recebe as Magias, e em que ordem?
    .clean-slate = Vença neste turno. Uma Magia destrói todos os monstros, inclusive os seus. A outra traz um de volta.
    .weak-side = Vença neste turno. Cada monstro do Treinador está usando o seu número mais forte. Você pode mudar isso.
    .budget = Vença neste turno. Duas Armadilhas esperam por você, e dá para responder às duas em Corrente. Mas você só tem 1600 PV para pagar.
    .levels = Vença neste turno. Uma Magia pede um Nível primo, e outra, um quadrado perfeito. O Treinador tem os Níveis 6 e 8.
    .long-shot = Vença neste turno. Não dá para vencer aquele monstro, então passe por cima. Uma carta que sai do campo volta como nova.
    .radar = Vença neste turno. A Armadilha do Treinador destrói um monstro que chegue com 1800 de ATK ou mais. Os bônus contam.
    .dominoes = Vença neste turno. O seu Monstro de Ritual é fraco para aquele gigante, e a Magia dele ainda está no Deck.
    .vertex = Vença neste turno. O ATK do seu monstro é uma parábola em n, o número de cartas no seu Cemitério. Ataque no ponto mais alto.
    .on-a-roll = Vença neste turno. Suas cartas crescem com a sua sequência de acertos. O acerto que conquista um ataque já conta para ele.
    .in-tune = Vença neste turno. Você precisa de dois Monstros Sincro, e dos dois certos. Olhe o Cemitério e o Deck Adicional.
    .unknowns = Vença neste turno. Dois dos seus monstros são Invocados com Níveis que resolvem uma equação. Um terceiro pede uma soma prima.
    .round-trip = Vença neste turno. As escalas 1 e 8 não deixam o Nível 8 entrar. Mesmo assim, você precisa de quatro atacantes.
    .thin-walls = Vença neste turno. Duas paredes finas, três Monstros de Fusão para escolher e nenhuma Magia de fusão na mão.
    .exam-day = Vença neste turno. O Treinador vai negar a sua primeira Magia e destruir o seu primeiro atacante. Você só pode impedir uma das duas coisas.
    .two-locks = Vença neste turno. Um monstro que nenhum efeito destrói e uma Armadilha que encerra a batalha. O Deck Adicional tem uma chave para cada um.
    .network = Vença neste turno. Duas cartas pequenas podem virar uma rede de Monstros Link. Aquela parede tem 2000 de DEF, mas 0 de ATK.
    .encore = Vença neste turno. Duas cartas trazem um monstro do seu Cemitério, e os seus dois monstros juntos não bastam.
puzzle-hint =
    .tribute = O maior nem sempre é o melhor. Entregue só o monstro de 0 de ATK e fique com dois ataques: (2400 − 2000) + 1800 = 2200.
    .flip = Faça a Invocação por Virada antes da batalha. O efeito abre o caminho, e o monstro ainda ataca: 1800 + 500 = 2300.
    .special = A ordem importa. Invoque primeiro o monstro de 1800 de ATK; aí o outro pode vir atrás: 1800 + 1200 = 3000.
    .ritual = Os Tributos também podem vir da mão. Guarde o seu monstro mais forte para o ataque direto: (2900 − 2400) + 1800 = 2300.
    .fusion = Ative a Magia. Uma matéria está no seu campo, e a outra, na mão. Depois ataque: 2800 − 2000 = 800.
    .synchro = 3 + 4 = 7 gasta o seu melhor atacante, e 3 + 3 = 6 o preserva: (2300 − 2000) + 1800 = 2100.
    .xyz = Empilhe os dois monstros mais fracos e use o efeito do Monstro Xyz antes da batalha: (2300 + 600 − 2700) + 1800 = 2000.
    .pendulum = Use os dois Monstros Pêndulo como escalas e escolha uma delas para Invocar. 1 e 8 permitem os Níveis 6 e 7, mas não o 8: (2400 − 1800) + 2700 = 3300.
    .link = Use os dois monstros mais fracos e guarde o mais forte para o ataque direto: (2100 − 2000) + 1800 = 1900.
    .loan = Um monstro emprestado serve de Tributo. Deixe com o Treinador aquele que custa Pontos de Vida quando cai.
    .bait = Que monstro faria menos falta? Até um de 0 de ATK pode atacar, se estiver em Posição de Ataque.
    .brackets = Só dá para dobrar um monstro de até 1500 de ATK, então comece por aí. Calcule o total para cada um dos seus monstros.
    .clean-slate = Só volta quem está no Cemitério. Como o seu maior monstro pode ir parar lá?
    .weak-side = Monstro em Defesa não custa Pontos de Vida ao dono. Deixe os dois em Ataque, com o menor ATK possível.
    .budget = Metade sempre dá para pagar; 1000, nem sempre. Compare (1600 − 1000) ÷ 2 com 1600 ÷ 2 − 1000.
    .levels = Você pode somar 1 uma vez e tirar 1 uma vez. O 6 e o 8 têm vizinhos primos, mas só um tem um vizinho quadrado.
    .long-shot = A catapulta pode lançar a si mesma. E depois da batalha ainda há uma segunda Fase Principal.
    .radar = Chegue pequeno e cresça depois. Uma Magia de Campo nova substitui a antiga, então aproveite bem a primeira.
    .dominoes = Uma Invocação busca a Magia, e o Tributo pode vir da mão. A DEF do gigante é baixa, mas o efeito conta o ATK dele.
    .vertex = O máximo fica em n = 3, e cada Magia usada aumenta n. O monstro de Nível 8 pede três monstros lá: escolha bem o descarte.
    .on-a-roll = Primeiro o constante, depois o linear, por fim o exponencial. Guarde a Magia para depois do último acerto: ela vale na Etapa de Dano.
    .in-tune = Os Níveis têm de somar 6 + 7 = 13. Os Reguladores dão 2 + 3, então os outros dois precisam dar 8.
    .unknowns = 3 e 4 resolvem as duas equações, e um dos dois monstros devolve o 3. Quando a soma dos seus Níveis é prima?
    .round-trip = Um Monstro Pêndulo oferecido como Tributo vai para o Deck Adicional, e a Invocação Pêndulo o traz de volta. Você só tem uma.
    .thin-walls = Perfurar duas vezes é melhor que uma. Tire todas as matérias da mão e fique com o monstro que buscou a Magia.
    .exam-day = Deixe o Treinador pagar 1000 PV pela Magia que faz menos falta. Depois dobre enquanto ainda pode e encare a questão mais difícil.
    .two-locks = Dois Monstros Xyz pedem quatro matérias, e você tem três. Ponha as três em campo primeiro: a que é desassociada vai para o Cemitério.
    .network = Comece pelo Monstro Link que traz uma matéria de volta. Ele conta como dois para o próximo, que consegue virar a parede.
    .encore = Um monstro que volta pode atacar de novo. A sua Magia Rápida funciona durante a batalha, e também nas suas próprias cartas.
