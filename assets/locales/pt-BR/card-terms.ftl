term-attribute-light = Luz
term-attribute-dark = Trevas
term-attribute-fire = Fogo
term-attribute-water = Água
term-attribute-earth = Terra
term-attribute-wind = Vento
term-attribute-aether = Éter

term-type-number = Número
term-type-fraction = Fração
term-type-operator = Operador
term-type-equation = Equação
term-type-function = Função
term-type-curve = Curva
term-type-line = Reta
term-type-angle = Ângulo
term-type-polygon = Polígono
term-type-solid = Sólido
term-type-vector = Vetor
term-type-matrix = Matriz
term-type-set = Conjunto
term-type-sequence = Sequência
term-type-limit = Limite
term-type-fractal = Fractal
term-type-graph = Grafo
term-type-knot = Nó
term-type-logic = Lógica
term-type-chance = Acaso
term-type-statistic = Estatística
term-type-machine = Máquina
term-type-scholar = Sábio
term-type-beast = Fera

## `.joined` is the form that goes with a noun.

term-sort-normal = Normal
    .joined = { $number ->
            [one] Normal
           *[many] Normais
        }
term-sort-effect = Efeito
    .joined = de Efeito
term-sort-ritual = Ritual
    .joined = de Ritual
term-sort-fusion = Fusão
    .joined = de Fusão
term-sort-synchro = Sincro
    .joined = Sincro
term-sort-xyz = Xyz
    .joined = Xyz
term-sort-link = Link
    .joined = Link
term-sort-pendulum = Pêndulo
    .joined = Pêndulo
term-sort-token = Ficha
    .joined = Ficha
term-sort-tuner = Regulador
    .joined = { $number ->
            [one] Regulador
           *[many] Reguladores
        }
term-sort-spirit = Espírito
    .joined = Espírito
term-sort-gemini = Gêmeos
    .joined = Gêmeos
term-sort-toon = Toon
    .joined = Toon
term-sort-union = União
    .joined = de União
term-sort-equip = Equipamento
    .joined = de Equipamento
term-sort-field = Campo
    .joined = de Campo

term-spell-normal = Magia Normal
term-spell-quick-play = Magia Rápida
term-spell-continuous = Magia Contínua
term-spell-equip = Magia de Equipamento
term-spell-field = Magia de Campo
term-spell-ritual = Magia de Ritual
term-trap-normal = Armadilha Normal
term-trap-continuous = Armadilha Contínua
term-trap-counter = Armadilha de Resposta
term-family = Família { $name }
term-scale = Escala { $scale }
term-rules-school = Escola
term-rules-classic = Clássico
term-rules-modern = Moderno
term-format-standard = Padrão
term-format-quick = Rápido
