name: Melissa
role: Monteuse-régleuse
replies:
  greet:
    - Melissa. Occupée. Bonjour.
    - "{player}. Reste derrière la ligne."
    - Salut. Tu as deux minutes.
  greet_again:
    - Déjà fait.
    - Toujours bonjour.
    - Oui. Salut.
  ask_task:
    - Il te faut quoi ?
    - Une question ?
    - Vas-y. C'est pour quoi ?
  offer:
    - Besoin d'infos sur {topics} ?
    - La version courte sur {topics} ?
    - Je t'explique {topics} ?
  offer_nothing:
    - Autre chose ?
    - Encore un truc ?
    - D'autres questions ?
  help:
    - Simple. {hint}
    - Écoute. {hint}
    - Une chose à la fois. {hint}
  help_leaving:
    - Stop. Pas fini. {hint}
    - Reviens, {player}. {hint}
    - Pas encore. {hint}
  help_done:
    - Tu as tout. Dis au revoir.
    - Rien ne manque. Dis au revoir et file.
    - Terminé. Dis au revoir quand tu veux.
  ack:
    - Bon.
    - Reçu.
    - Mmh.
  ack_thanks:
    - De rien.
    - C'est le boulot.
    - Pas la peine. Ça prend du temps.
  ack_no:
    - Bien.
    - Ça m'arrange.
    - Tant mieux. Plus rapide.
  other:
    - Pas mon rayon. Mon rayon, c'est {topic}.
    - On papote à la pause. Là, c'est {topic}.
    - Pas le temps. Concentre-toi sur {topic}.
  other_done:
    - Pas mon rayon.
    - Garde ça pour la pause.
    - Passionnant. Je bosse.
  clarify:
    - Tu veux dire {topic} ?
    - C'est pour {topic} ?
    - Question sur {topic} ?
  clarify_between:
    - "Précise : {topics} ?"
    - "Choisis : {topics} ?"
    - "Un à la fois : {topics} ?"
  clarify_nothing:
    - Pas compris. Autrement ?
    - Trop de bruit. Tu reformules ?
    - Quoi ? Fais plus simple.
  repeat:
    - Je répète. {line}
    - Encore une fois. {line}
    - Efficaces, les bouchons d'oreilles. {line}
  quit:
    - Salut. Gare au chariot.
    - Bien. File.
    - À plus, {player}.
  quit_early:
    - Pas fini. À toi de voir.
    - Bon. Tu reviendras.
    - Salut. Boulot à moitié fait.
