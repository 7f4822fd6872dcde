topics:
  my_name:
    title: qui je suis
    examples: [t'es qui, qui êtes-vous, tu t'appelles comment, c'est quoi ton nom, présente-toi, parle-moi de toi, vous vous appelez comment, c'est quoi votre prénom, pourquoi t'as pas de prénom, c'est quoi ton vrai nom]
  my_age:
    title: mon âge
    examples: [t'as quel âge, vous avez quel âge, t'es vieux, tu es né quand, quel est ton âge, c'est quand ton anniversaire]
  my_pay:
    title: mon salaire
    examples: [tu gagnes combien, c'est quoi ton salaire, vous êtes bien payé, t'es riche, vous gagnez combien par mois, ça paie bien, tu touches combien]
  like_job:
    title: ce que je pense de mon travail
    examples: [tu aimes ton travail, ça vous plaît de travailler ici, t'es heureux ici, c'est cool de bosser ici, tu t'ennuies jamais, t'as jamais envie de démissionner, tu t'ennuies pas]
  best_part:
    title: ce que je préfère
    examples: [c'est quoi le mieux dans ton métier, qu'est-ce que vous aimez le plus, c'est quoi ton truc préféré ici, tu es fier de quoi, c'est quoi le truc le plus cool que t'as fait, c'est quoi ta machine préférée]
  worst_part:
    title: ce que j'aime le moins
    examples: [c'est quoi le pire dans ton métier, qu'est-ce que vous détestez, il est dur ton travail, c'est quoi le plus difficile, c'est stressant, c'est fatigant, qu'est-ce qui t'énerve]
  my_mistake:
    title: ma pire erreur
    examples: [t'as déjà fait une erreur, c'est quoi ta plus grosse boulette, vous vous êtes déjà trompé, t'as déjà cassé un truc, c'est quoi le truc le plus drôle arrivé ici, tu t'es déjà fait gronder]
  my_years:
    title: mon ancienneté
    examples: [t'es là depuis combien d'années, ça fait longtemps que vous êtes ici, t'as commencé quand ici, t'es nouveau ici, tu fais ça depuis quand, c'est quand la retraite, ça fait longtemps que tu bosses la]
  my_hours:
    title: mes horaires
    examples: [c'est quoi tes horaires, tu commences à quelle heure, vous finissez quand, tu bosses le week-end, tu te lèves tôt, tu travailles la nuit, tu finis à quelle heure]
  my_school:
    title: mes années d'école
    examples: [t'étais bon à l'école, vous aimiez l'école, c'était quoi ta matière préférée, t'avais des bonnes notes, t'étais comment à mon âge, t'étais un intello, t'es en quelle classe]
  my_dream:
    title: mes rêves
    examples: [tu voulais faire quoi petit, c'est quoi ton métier de rêve, tu ferais quoi si tu gagnais au loto, vous feriez quoi sinon, t'as un rêve, tu veux faire quoi plus tard]
  my_advice:
    title: ma devise
    examples: [un conseil pour quelqu'un de mon âge, c'est quoi le meilleur conseil qu'on t'a donné, la vie vous a appris quoi, tu dirais quoi à toi plus jeune, c'est quoi ta devise, c'est quoi le sens de la vie]
  my_view_of_plastic:
    title: mon avis sur le plastique
    examples: [tu penses quoi du plastique, ça te gêne pas de faire du plastique, vous vous souciez de la planète, tu tries chez toi, t'aimes le plastique, tu culpabilises pas]
  my_hobbies:
    title: mes loisirs
    examples: [c'est quoi tes loisirs, tu fais quoi pour t'amuser, vous faites quoi le week-end, tu fais quoi après le boulot, t'as une passion, tu fais quoi de ton temps libre]
  my_games:
    title: les jeux vidéo
    names: [jeux vidéo, Fortnite, Minecraft]
    examples: [tu joues aux jeux vidéo, c'est quoi ton jeu préféré, t'es un gamer, vous jouez à fortnite, xbox ou playstation, tu joues à minecraft, tu connais roblox]
  my_food:
    title: mon plat préféré
    examples: [c'est quoi ton plat préféré, t'aimes la pizza, vous avez mangé quoi à midi, t'aimes manger quoi, thé ou café, tu sais cuisiner]
  my_music:
    title: mes goûts en musique et en films
    names: [radio]
    examples: [t'écoutes quoi comme musique, c'est qui ton chanteur préféré, vous aimez le rap, c'est quoi ton film préféré, tu regardes netflix, tu sais chanter, y a quoi à la radio, tu écoutes jul]
  my_sport:
    title: le sport
    names: [foot]
    examples: [t'aimes le foot, tu supportes quelle équipe, vous faites du sport, messi ou ronaldo, t'as vu le match, tu vas à la salle]
  my_colour:
    title: ma couleur préférée
    examples: [c'est quoi ta couleur préférée, vous préférez quelle couleur, ta couleur pref, t'as une couleur préférée, tu prendrais quelle couleur, c'est quoi la plus belle couleur]
  my_family:
    title: ma famille
    examples: [t'as des enfants, vous êtes marié, t'as une famille, t'as une copine, t'as un copain, t'as des frères et sœurs, t'es célibataire, t'as une meuf, t'as un mec]
  my_pets:
    title: mes animaux
    examples: [t'as un animal, vous avez un chien, t'as un chat, chat ou chien, c'est quoi ton animal préféré, t'aimes les animaux]
  my_home:
    title: l'endroit où j'habite
    examples: [t'habites où, vous venez d'où, tu vis dans l'usine, tu viens comment au travail, t'as une voiture, t'habites près d'ici, t'as une belle voiture]
  my_looks:
    title: mon allure
    examples: [tu portes quoi, c'est quoi cette coupe, pourquoi vous êtes habillé comme ça, t'es obligé de porter un uniforme, tu mesures combien, tu ressembles à quoi]
  my_manner:
    title: ma façon de parler
    examples: [pourquoi tu parles comme ça, vous êtes toujours comme ça, pourquoi t'es si bizarre, pourquoi tu parles autant, pourquoi t'es si sérieux, pourquoi tu fais la tête, pourquoi t'es si joyeuse, t'es pas très bavarde, tu parles trop, vous parlez trop chelou]
  my_mood:
    title: mon humeur du jour
    examples: [tout va bien pour toi, elle se passe bien ta journée, t'es fatigué, vous êtes occupé, tu te sens comment aujourd'hui, tu passes une bonne journée, t'as peur, t'es énervée ou quoi, pourquoi t'es si contente]
  am_i_real:
    title: ce que je suis vraiment
    examples: [t'es un robot, tu es réel, vous êtes une ia, t'es chatgpt, t'es un pnj, t'es humain, on est dans un jeu, t es un bot]
  my_joke:
    title: ma meilleure blague
    examples: [raconte une blague, vous connaissez une blague, fais-moi rire, dis un truc drôle, t'as une bonne blague, une blague sur le plastique]
  fun_fact:
    title: une anecdote
    examples: [raconte une anecdote, dis-moi un truc cool, dis-moi un secret, surprends-moi, apprends-moi un truc au hasard, t'as des potins]
  view_of_you:
    title: mes impressions
    examples: [tu m'aimes bien, je t'embête, on est amis, vous pensez quoi de moi, je pose trop de questions, je serais bon dans ce métier]
  my_socials:
    title: les réseaux sociaux
    names: [TikTok, Instagram]
    examples: [t'as tiktok, c'est quoi ton insta, je peux t'ajouter sur snap, vous regardez youtube, c'est quoi ton numéro, t'as quoi comme téléphone]
    replies: ["On n'échange ni numéros ni comptes en plein sauvetage. Le seul qu'on suit aujourd'hui, c'est Théo."]
    more: [Les vidéos de presses à injecter font pourtant des millions de vues. Il paraît que ça détend.]
  my_friends:
    title: mes amis
    examples: [t'as des amis, c'est qui ton meilleur pote, c'est qui ton collègue préféré, tu t'entends bien avec les autres, tu te sens seul, tu te sens pas seul]
  my_holidays:
    title: mes vacances
    examples: [t'as des vacances, t'as combien de semaines de congés, tu pars où en vacances, t'as beaucoup voyagé, t'as fait quoi cet été]
  my_fears:
    title: ce qui me fait peur
    examples: [t'as peur de quoi, c'est quoi ta plus grande peur, t'as peur des oies, t'as peur des araignées, t'as une phobie]
  my_laugh:
    title: ce qui me fait rire
    examples: [tu rigoles des fois, ça t'arrive de sourire, qu'est-ce qui te fait rire, t'as de l'humour, pourquoi tu souris pas]
  love_life:
    title: "mes amours"
    examples: [t'as une meuf, t'as un crush, tu sors avec quelqu'un]
    replies: ["Ça, c'est confidentiel. Un sauvetage à la fois."]
