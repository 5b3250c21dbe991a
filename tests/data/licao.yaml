title: A lição do peão
language: pt
recap:
  - O peão não anda para trás.
steps:
  - id: ver
    say: O rei dá **dois passos** em direção à torre.
    white: Re1 Th1
    black: Re8
    arrows: e1g1
    show: O-O

  - id: estrelas
    say: Apanha as estrelas, sem ficar à mercê do bispo.
    white: Ta1 a2
    black: Bh6
    piece: rook
    goal: stars
    stars: [b1, b8]
    safe: true
    mistakes:
      Tc1: Atenção à diagonal!

  - say: Dá mate em dois lances.
    fen: 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1
    goal: mate
    in: 2
    hint: Uma torre de cada vez.

  - id: passagem
    turn: black
    white: Re1 e2
    black: Re8 d4
    after: e4
    goal: en-passant

  - id: pergunta
    say: O peão pode recuar?
    goal: choice
    options:
      - Sim
      - Não
    answer: Não
    mistakes:
      Sim: Só anda para a frente.
