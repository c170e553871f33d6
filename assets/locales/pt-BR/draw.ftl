draw-say-fraction = fração { $top } sobre { $bottom } fim da fração
draw-say-choose = { $top } escolhe { $bottom }
draw-say-square-root = raiz quadrada de { $body } fim da raiz
draw-say-root = raiz de índice { $index } de { $body } fim da raiz
draw-say-index = índice { $index }
draw-say-squared = ao quadrado
draw-say-power = elevado a { $power }
draw-say-long-power = elevado a { $power } fim do expoente
draw-say-plus = mais
draw-say-minus = menos
draw-say-equals = igual a
draw-say-less = menor que
draw-say-greater = maior que
draw-say-factorial = fatorial
draw-say-open = abre parêntese
draw-say-close = fecha parêntese
draw-say-times = vezes
draw-spell = Magia
draw-trap = Armadilha
draw-say-cubed = ao cubo
draw-say-at-most = menor ou igual a
draw-say-at-least = maior ou igual a
draw-say-plus-minus = mais ou menos
draw-say-infinity = infinito
draw-say-union = união
draw-say-in = pertence a
draw-say-picture = Imagem. { $description }
draw-say-table = Tabela. { $rows }
draw-say-bars = Gráfico de barras. { $title } { $bars }
draw-say-graph = Plano cartesiano.
draw-say-curve = Um gráfico passa por { $points }.
draw-say-point = Ponto { $name } em { $place }.
draw-say-triangle = Triângulo.
draw-say-right-angle = Ângulo reto em { $corner }.
draw-say-angle = Ângulo em { $corner }: { $label }.
draw-say-side = Lado oposto a { $corner }: { $label }.
draw-bad-picture = Esta imagem está danificada ou é grande demais.
draw-true = Verdadeiro
draw-false = Falso
draw-pick-all = Marque todas as corretas
draw-demand-unit = { $known ->
    [mm] Em milímetros
    [cm] Em centímetros
    [dm] Em decímetros
    [m] Em metros
    [km] Em quilômetros
    [mm2] Em milímetros quadrados
    [cm2] Em centímetros quadrados
    [dm2] Em decímetros quadrados
    [m2] Em metros quadrados
    [km2] Em quilômetros quadrados
    [ha] Em hectares
    [cm3] Em centímetros cúbicos
    [dm3] Em decímetros cúbicos
    [m3] Em metros cúbicos
    [ml] Em mililitros
    [l] Em litros
    [g] Em gramas
    [kg] Em quilogramas
    [s] Em segundos
    [min] Em minutos
    [h] Em horas
    [mps] Em metros por segundo
    [kph] Em quilômetros por hora
    [degrees] Em graus
    [celsius] Em graus Celsius
    [rad] Em radianos
    [percent] Em porcentagem
    [reais] Em reais
    [euros] Em euros
    [dollars] Em dólares
    *[other] Unidade: { $unit }
    }
draw-demand-tolerance = Margem de ±{ $tolerance }
draw-demand-form = { $form ->
    [factored] Forma fatorada
    [expanded] Forma desenvolvida
    [lowest-terms] Fração irredutível
    *[worked-out] Forma simplificada
    [solved] Letra isolada
    [scientific] Notação científica
    [fraction] Uma fração irredutível
    [slope-intercept] Na forma y = mx + b
    }
