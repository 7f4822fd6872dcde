title: La mesa
character: paco
player: Cliente
outro: La cuenta suma {cuenta} €.
facts:
  cantidad: {start: 1, min: 1, max: 20}
  plato:
    start: tortilla
    asks: ["¿De qué plato o bebida me habla?"]
    values:
      tortilla: {names: [tortilla, tortilla de patatas, tortilla española], precio: 6}
      paella: {names: [paella, arroz], precio: 14}
      gazpacho: {names: [gazpacho], precio: 5}
      croquetas: {names: [croquetas, croqueta, ración de croquetas, raciones de croquetas], precio: 7}
      flan: {names: [flan], precio: 4}
      cafe: {names: [café, cafecito, café solo, café con leche], precio: 2}
      agua: {names: [agua, botella de agua, botellas de agua, vaso de agua, vasos de agua], precio: 1}
      zumo: {names: [zumo, zumo de naranja, jugo], precio: 3}
  importe: {is: cantidad * plato.precio}
hears:
  pedir:
    does: pide algo
    examples:
      - Quiero {cantidad} {plato}
      - "{cantidad} {plato}, por favor"
      - Póngame {cantidad} {plato}
      - ¿Me trae {cantidad} {plato}?
      - ¿Me pone {cantidad} {plato}?
      - Quisiera {cantidad} {plato}
      - Para mí, {plato}
      - Voy a tomar {plato}
      - De postre, {plato}
      - Tráiganos {cantidad} {plato}
  preguntar_precio:
    does: pregunta un precio
    examples:
      - ¿Cuánto cuesta la {plato}?
      - ¿Cuánto vale el {plato}?
      - ¿Qué precio tiene el {plato}?
      - ¿A cuánto están las {plato}?
      - ¿Cuánto cuestan {cantidad} {plato}?
      - Dígame el precio del {plato}
  ver_carta:
    does: pide la carta
    examples:
      - ¿Me trae la carta?
      - ¿Qué tienen?
      - Quiero ver el menú
      - ¿Qué hay para comer?
      - ¿Qué hay de beber?
      - La carta, por favor
      - ¿Qué hay hoy?
      - ¿Qué platos hay?
      - ¿Qué se puede pedir?
  pedir_cuenta:
    does: pide la cuenta
    examples:
      - La cuenta, por favor
      - ¿Cuánto le debo?
      - ¿Me cobra?
      - Quiero pagar
      - ¿Cuánto es todo?
      - ¿Nos trae la cuenta?
acts:
  servir:
    sets: {cuenta: "=cuenta + importe"}
    replies: ["¡Marchando! {cantidad} × {plato}: {importe} €."]
  decir_precio: {replies: ["Tenemos {plato} a {plato.precio} €."]}
  dar_carta:
    replies: ["Hay tortilla, paella, gazpacho, croquetas y flan. Para beber, café, agua y zumo."]
  dar_cuenta: {replies: ["Aquí tiene: son {cuenta} €."]}
  nada_pedido: {replies: [Todavía no ha pedido nada.]}
rules:
  - {when: pedir, say: servir}
  - {when: preguntar_precio, say: decir_precio}
  - {when: ver_carta, say: dar_carta}
  - {when: pedir_cuenta, if: cuenta == 0, say: nada_pedido}
  - {when: pedir_cuenta, say: dar_cuenta}
