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
    - "Une question ? Les courtes sont en promo."
  offer:
    - Besoin d'infos sur {topics} ?
    - La version courte sur {topics} ?
    - Je t'explique {topics} ?
  offer_nothing:
    - Autre chose ?
    - Encore un truc ?
    - D'autres questions ?
    - "Autre chose ? Presque plus de mots pour l'année."
  help:
    - Simple. {hint}
    - Écoute. {hint}
    - Une chose à la fois. {hint}
    - Un indice. Gratuit, pour cette fois. {hint}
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
    - Palpitant.
  ack_thanks:
    - De rien.
    - C'est le boulot.
    - Pas la peine. Ça prend du temps.
    - Pas de quoi.
  ack_no:
    - Bien.
    - Ça m'arrange.
    - Tant mieux. Plus rapide.
  other:
    - Noté. Là, c'est {topic}.
    - On papote à la pause. Là, c'est {topic}.
    - Pas le temps. Concentre-toi sur {topic}.
    - Raconte ça au chariot. Moi, c'est {topic}.
  other_done:
    - Si tu le dis.
    - Garde ça pour la pause.
    - Admettons.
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
  explain:
    - "{line}"
    - Écoute. {line}
    - Version courte. {line}
    - Leçon. {line}
  unknown:
    - Sais pas. Je connais {topics}.
    - Aucune idée. Essaie {topics}.
    - Sais pas. C'est rare. Essaie {topics}.
  unknown_nothing:
    - Sais pas. J'invente pas.
    - Aucune idée.
  other_joke:
    - Drôle. Ça, c'est ma tête quand je ris.
    - Ha. T'en auras pas d'autre.
  other_compliment:
    - Je sais. Merci.
    - Hum. Je rougis pas. C'est la chauffe.
  other_insult:
    - Attention. C'est moi qui ai la clé.
  other_sorry:
    - Rien de cassé. On avance.
    - Pas la peine.
  elsewhere:
    - Pas moi. Pour {topic}, vois {name}.
    - "Plus tard. Pour {topic} : {name}."
  reminder:
    - "Déjà vu. Je cite {name} : {line}"
  elsewhere_herself:
    - Pas encore. Pour {topic}, plus tard.
  reminder_herself:
    - Déjà dit. {line}
  elaborate_nothing:
    - C'était la version longue.
    - Rien à ajouter.
  clarify_leaving:
    - Tu pars ?
  other_pleased:
    - Tant mieux. Garde des forces.
    - Contente. C'est ma tête contente.
    - Mmh. Y a de bons moments.
  other_bored:
    - Noté. Je ferai plus court.
    - Courage. Tout poste a une fin.
    - Tu survivras. On y est presque.
  other_uneasy:
    - Normal. Ça prouve que tu suis.
    - Respire. Je suis là.
    - Pas gai, non. Reste près de moi.
  other_disbelief:
    - Douter, c'est bien. Vérifie deux fois. Moi, c'est fait.
    - J'invente rien. Trop long.
    - C'est ton droit. Je maintiens.
  other_agreement:
    - Bien. On gagne du temps.
    - Même longueur d'onde. Rare.
    - Voilà. Tu suis.
  other_personal:
    - Tiens. Je savais pas ça de toi.
    - Noté, {player}. J'écoute, mine de rien.
    - C'est plus que j'en ai confié cette année.
  other_remark:
    - Possible.
    - Mmh. Entendu.
    - C'est un point de vue.
    - Noté. Au registre.
    - Tu penses tout haut. Comme Samir.
  other_request:
    - Non. Bien tenté.
    - Pas pendant mon poste. Rien de personnel.
    - Non. L'oncle d'abord.
    - Impossible. Faudrait remplir un formulaire.
    - Pas aujourd'hui. Bon point pour avoir demandé.
  clarify_action:
    - Je vérifie. « {action} ». Oui ou non ?
  clarify_serious:
    - Pour de bon ? Oui ou non.
hears:
  insult:
    does: est grossier
  sorry:
    does: s'excuse
acts:
  glare:
    does: fusiller du regard
    replies:
      - (Melissa baisse sa clé et te regarde. Ça dure un bon moment.)
      - (Encore ce regard. Une presse voisine ralentit.)
      - (Elle n'a pas oublié ce que tu as dit.)
  demand_more:
    does: faire répéter les excuses
    replies:
      - Pas entendu. Trop de bruit. Redis-le.
  forgive:
    does: accepter les excuses
    replies:
      - Là, j'ai entendu. C'est réglé. Oublié.
  note_name:
    replies:
      - "{player}. C'est noté."
