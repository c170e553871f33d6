figure-fault-number = Um número aqui é grande demais, está fora de ordem ou deveria ser positivo.
figure-fault-off-scale = Um valor fica fora da escala do eixo.
figure-fault-count = Pontos, coordenadas ou valores: há { $found }, mas o esperado é { $wanted }.
figure-fault-misplaced = Uma das partes não pode ser usada neste tipo de figura.
figure-fault-crowded = Não há lugar livre para o rótulo “{ $text }”.
figure-sheet = Figuras
figure-yes = sim
figure-no = não
figure-say-panel = Figura { $numeral }: { $figure }
figure-say-chart = Gráfico.
figure-say-across = Eixo horizontal: { $axis }.
figure-say-up = Eixo vertical: { $axis }.
figure-say-range = de { $from } a { $to }
figure-say-line = Linha. { $values }.
figure-say-columns = Colunas. { $values }.
figure-say-path = Linha que liga { $points }
figure-say-dots = Pontos em { $points }.
figure-say-histogram = Histograma.
figure-say-pie = Gráfico de setores.
figure-say-share = cerca de { $percent }% do círculo
figure-say-boxes = Diagrama de caixa.
figure-say-box = Hastes de { $least } a { $greatest }, caixa de { $lower } a { $upper }, com um traço em { $middle }.
figure-say-tree = Diagrama de árvore, caminho por caminho. { $ways }.
figure-say-then = { $first }, depois { $rest }
figure-say-venn = Diagrama de Venn de { $sets }.
figure-say-only = Em { $sets } e em nenhum outro conjunto
figure-say-outside = Fora de todos os conjuntos
figure-say-number-line = Reta numérica de { $from } até { $to }.
figure-say-tick = marca { $tick }
figure-say-left-end = menos infinito
figure-say-right-end = infinito
figure-say-dot = Bolinha cheia em { $place }
figure-say-ring = Bolinha vazia em { $place }
figure-say-span = Trecho marcado de { $from } até { $to }
figure-say-arrow = Seta de { $from } até { $to }
figure-say-unit-circle = Circunferência trigonométrica.
figure-say-turn = Seu ângulo a partir do semieixo x positivo
figure-say-flow = Fluxograma.
figure-say-if = { $test } Se sim: { $deed }.
figure-say-else = Se não: { $deed }.
figure-say-while = { $test } Se sim: { $deed }, e pergunte de novo. Se não, siga adiante.
figure-say-squares = Quadrados, a partir do canto superior esquerdo. { $rows }
figure-say-cubes = Pilhas de cubos. As alturas, a partir do fundo, à esquerda: { $rows }
figure-say-row = Fileira { $number }: { $cells }.
figure-say-gap = espaço
figure-say-blank = em branco
figure-say-filled = pintado
figure-say-plane = Desenho. As posições são dadas na horizontal e na vertical, em centésimos do seu tamanho.
figure-say-squared = Desenho em malha quadriculada. As posições são dadas na horizontal e na vertical, em quadradinhos.
figure-say-polygon = Polígono de vértices { $points }
figure-say-length = De { $from } até { $to }
figure-say-circle = Círculo de centro { $centre } e raio { $radius }
figure-say-arc = Arco de centro { $centre } e raio { $radius }, de { $from }° a { $to }°
figure-say-sector = Setor de centro { $centre } e raio { $radius }, de { $from }° a { $to }°
figure-say-regular = Polígono regular de { $corners } vértices, com centro { $centre } e raio { $radius }
figure-say-angle = Ângulo em { $corner }, entre { $from } e { $to }
figure-say-ticks = Marcas de congruência de { $from } até { $to }: { $marks }
figure-say-text = Em { $place }
figure-say-area = A região entre estes dois está sombreada. { $one } { $other }
figure-say-dashed = (Tracejado: { $items })
figure-say-bold = (Em destaque: { $items })
figure-say-shaded = (Sombreado: { $items })
figure-say-hatched = (Hachurado: { $items })
figure-say-holes = (Menos: { $items })
figure-say-net = Planificação de um sólido.
figure-say-solid = Sólido, de baixo para cima: { $parts }
figure-say-water = Está parcialmente cheio.
figure-say-space = As posições são dadas para a direita, para o fundo e para cima, em centésimos da maior. { $items }
figure-say-part = { $kind ->
    [cuboid] Paralelepípedo
    [prism] Prisma de base regular com { $corners } lados
    [pyramid] Pirâmide de base regular com { $corners } lados
    [cut-pyramid] Tronco de pirâmide com { $corners } lados
    [cylinder] Cilindro
    [cone] Cone
    [funnel] Cone com o vértice para baixo
    [cut-cone] Tronco de cone
    [sphere] Esfera
    [hemisphere] Semiesfera
    *[block] Prisma deitado, cuja frente de { $corners } lados vem a seguir
    }
figure-say-measure = { $measure ->
    [width] largura
    [depth] profundidade
    [edge] aresta da base
    [top-edge] aresta superior
    [face-height] apótema
    [radius] raio
    [diameter] diâmetro
    [top-radius] raio superior
    [slant] geratriz
    *[height] altura
    } { $label }
