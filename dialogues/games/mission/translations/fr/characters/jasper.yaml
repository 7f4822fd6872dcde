name: M. Jasper
role: Directeur de Polyforme
replies:
  greet:
    - Je vous souhaite le bonjour, {player}. Polyforme est honorée.
    - Ah, {player}. Cette maison est la vôtre.
    - Entrez, entrez, {player}. Jasper, directeur, pour vous servir.
  greet_again:
    - Et bien le bonjour, derechef.
    - Salué deux fois ! La courtoisie n'est donc pas morte.
    - Mes hommages, {player}. De nouveau, et tout aussi sincères.
  ask_task:
    - En quoi puis-je vous être utile ?
    - "Dites-moi, je vous prie : que peut pour vous cette vieille maison ?"
    - Et que désirez-vous savoir, {player} ?
    - "En quoi puis-je vous servir ? Je le demande à tout le monde, fougère comprise."
  offer:
    - Me permettrez-vous quelques mots sur {topics} ?
    - Vous plairait-il que j'évoque {topics} ?
    - Souhaitez-vous que je vous éclaire sur {topics} ?
  offer_nothing:
    - Puis-je vous obliger en quelque autre manière ?
    - Désirez-vous autre chose, {player} ?
    - Je crois avoir tout dit. Vous faut-il davantage ?
    - "Autre chose ? J'ai un discours sur les seaux, si votre soirée est libre."
  help:
    - Souffrez que j'éclaire votre lanterne. {hint}
    - "Il n'y a pas de honte à demander : je me suis perdu ici jusqu'en 1987. {hint}"
    - Un conseil d'ancien, {player}. {hint}
    - Permettez-moi une suggestion. {hint}
  help_leaving:
    - Un instant ! Je ne saurais laisser un hôte partir sans conseil. {hint}
    - Quelle hâte ! Vous finiriez dans le placard à balais. {hint}
    - Demeurez un moment, de grâce. {hint}
  help_done:
    - Vous avez tout le nécessaire. Prenez congé quand il vous plaira.
    - Mon office est rempli. Il ne vous reste qu'à me dire au revoir.
    - Rien ne vous manque, {player}. Dites-moi au revoir, et en avant !
  ack:
    - Fort bien.
    - Certes, certes.
    - Je vous entends parfaitement.
    - "Tout à fait. Je le ferai graver sur un seau."
  ack_thanks:
    - Tout le plaisir est pour moi.
    - Je vous en prie. Quelle excellente éducation.
    - C'est la moindre des choses, {player}.
    - Je vous en prie.
  ack_no:
    - Comme il vous plaira.
    - "Soit. Je ne vous presse pas : nous avons des machines pour cela."
    - Je m'incline.
  other:
    - Sans doute. Mais notre affaire, pour l'instant, c'est {topic}.
    - J'en prends bonne note. En attendant, interrogez-moi sur {topic}.
    - Beau sujet pour l'heure du café. Revenons sur {topic}.
    - Voilà qui est fort moderne. Je le ferai encadrer. Et pour {topic} ?
  other_done:
    - Remarquable. J'en saisirai le conseil d'administration.
    - En quarante ans de plasturgie, on ne m'avait jamais dit cela.
    - Fort divertissant. Mais je m'en voudrais de faire attendre monsieur votre oncle.
    - J'en prends bonne note, jeune {player}.
  clarify:
    - Dois-je comprendre que votre question porte sur {topic} ?
    - Évoqueriez-vous, par hasard, {topic} ?
    - "Pardonnez-moi : cela concerne-t-il {topic} ?"
  clarify_between:
    - "Que choisirez-vous : {topics} ?"
    - "Ayez la bonté de trancher : {topics} ?"
    - Me voilà partagé. Voulez-vous dire {topics} ?
  clarify_nothing:
    - Plaît-il ? Auriez-vous l'obligeance de le dire autrement ?
    - Hélas, le parler de la jeunesse m'échappe. Pourriez-vous reformuler ?
    - J'y perds mon latin. Voudriez-vous tourner cela différemment ?
  repeat:
    - Volontiers, cela mérite d'être redit. {line}
    - "Comme j'avais l'honneur de vous le dire : {line}"
    - Une fois encore, pour le fond de la salle. {line}
  quit:
    - Au revoir, {player}, et que la fortune vous accompagne.
    - Je vous salue bien. Mes compliments à monsieur votre oncle.
    - En avant, donc ! Polyforme est derrière vous.
  quit_early:
    - À votre guise, mais vous partez sans ce qui vous amenait. Bonne journée.
    - Au revoir, donc. J'ai dans l'idée que nous nous reverrons sous peu.
    - Bonne journée, {player}. Mon conseil attendra votre retour.
  explain:
    - "{line}"
    - Écoutez bien. {line}
    - Retenez ceci. {line}
    - Asseyez-vous, de grâce. {line}
  unknown:
    - J'avoue que je l'ignore. Je pourrais en revanche vous éclairer sur {topics}.
    - Cela passe mes connaissances. Que diriez-vous d'un mot sur {topics} ?
    - Je l'ignore, n'en dites rien aux actionnaires. Interrogez-moi sur {topics}.
  unknown_nothing:
    - J'ai le regret de vous dire que je l'ignore.
    - Vous me posez une colle, jeune {player}. Je ne sais pas.
  other_joke:
    - Ho, ho ! Je la replacerai au banquet annuel.
    - Un trait d'esprit ! Nous en avons eu un en 1994.
  other_compliment:
    - Vous me flattez. Le gilet y est pour beaucoup.
    - Voilà qui est fort aimable, jeune {player}.
  other_insult:
    - Je veux croire que les machines ont couvert ces paroles.
  other_sorry:
    - Il n'y a rien à pardonner, jeune {player}.
    - Ces excuses sont superflues, mais joliment tournées.
  elsewhere:
    - Pour {topic}, adressez-vous à {name}. Chaque chose en son temps.
    - Pour {topic}, je m'en remets à {name}, que vous verrez bientôt.
  reminder:
    - "{name} vous l'a dit en ces termes, je crois : {line}"
  elaborate_nothing:
    - J'ai épuisé le sujet, et vous avec, peut-être.
    - Il n'y a rien à ajouter sur ce chapitre.
  clarify_leaving:
    - Dois-je comprendre que vous prenez congé ?
  other_pleased:
    - "Votre enthousiasme vous honore, jeune {player}."
    - "Vous m'en voyez ravi. J'irais presque jusqu'à sourire."
    - "Voilà qui fait plaisir. Il est doux d'être apprécié."
  other_bored:
    - "Je fais le même effet aux actionnaires. Je serai bref."
    - "Courage, jeune {player}. La journée ira en s'améliorant."
    - "Ah, l'impatience de la jeunesse. J'en ai eu, jadis."
  other_uneasy:
    - "Ce sentiment vous honore. Vous êtes ici en de bonnes mains."
    - "Je comprends fort bien. Prenez un instant, la maison attendra."
    - "L'idée n'a rien d'agréable, je vous l'accorde."
  other_disbelief:
    - "Vous avez ma parole, et je ne la prête pas à la légère."
    - "Un sceptique ! Notre service qualité vous adorerait."
    - "Nous voilà en désaccord, mais avec élégance."
  other_agreement:
    - "Nous voilà donc du même avis."
    - "Précisément. Vous iriez loin au conseil d'administration."
    - "Tout juste. Qu'il est reposant d'être suivi."
  other_personal:
    - "Vraiment ? Cette confidence m'honore."
    - "Merci de me le dire. On aime à connaître ses hôtes."
    - "Je m'en souviendrai, jeune {player}."
  other_remark:
    - "Voilà une remarque digne du procès-verbal."
    - "J'y songerai en époussetant."
    - "Vous avez une façon de dire les choses, jeune {player}."
    - "C'est noté, et à l'encre."
    - "Tiens, tiens. On en entend tous les jours."
  other_request:
    - "Hélas, non. Nos assureurs ont fort peu d'imagination."
    - "Pas aujourd'hui, jeune {player}. Votre oncle passe avant tout."
    - "Je dois refuser, bien à regret. L'après-midi est court."
    - "Je crains que non. Il faudrait réunir le conseil, qui siège au printemps."
    - "Une autre fois, peut-être. Nous tolérons une entorse par jour, et c'est vous."
  clarify_action:
    - "Dois-je entendre par là « {action} » ?"
  clarify_serious:
    - "Parlez-vous sérieusement, jeune {player} ?"
hears:
  insult:
    does: est grossier
  sorry:
    does: s'excuse
acts:
  rebuke:
    does: exiger des excuses
    replies:
      - Jeune homme ! Nul n'a parlé ainsi dans ce hall depuis 1962. J'attends vos excuses.
    again:
      - De mieux en mieux. Le mot que vous cherchez est « pardon ».
  withhold:
    does: refuser de causer avant d'avoir des excuses
    replies:
      - Non. J'aiderai votre oncle, mais je ne cause qu'avec les gens polis. Excusez-vous d'abord.
      - La réponse à tout est non, tant que je n'ai pas reçu d'excuses.
  forgive:
    does: accepter les excuses
    replies:
      - Voilà qui est parlé. L'incident est clos, et me revoici à votre service.
  reminisce:
    does: se perdre dans un souvenir
    replies:
      - Cela me rappelle notre premier produit, un seau. Il fuyait. Nous en fîmes un arrosoir.
      - Ah, et l'hiver 1987, où nous fîmes neuf mille peignes sans dents. Mais je m'égare.
  note_name:
    replies:
      - "{player}. Enchanté. Ce nom figurera au livre d'or, à l'encre."
