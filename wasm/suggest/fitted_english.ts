/**
 * Written by scripts/bench/suggest/fit.ts, from half of the words of the Birkbeck spelling error
 * corpus (Roger Mitton) and of GNU Aspell's test set (Kevin Atkinson).
 */
import type { SlipTable } from "./slips.ts";

export const FITTED_ENGLISH: SlipTable = {
  8: `^kn>^n ai>a ce>se dge>ge ely>ly igh>i mm>m oa>o our$>er$ ph>f pp>p rr>r z>s`,
  10: `^wh>^w ck>k e$>$ ff>f ir>er lk>k ll>l nn>n our>or ss>s tt>t`,
  12: `cc>c de$>d$ l$>ll$ mb$>m$ me$>m$ pt>t`,
  14: `au>o bb>b dan>den gg>g gh> ight>it ke$>k$ ore>or ow>o`,
  16: `^ea>^e ay>a ea>e ey>y nse>nce tch>ch ul$>ull$`,
  18: `^des>^dis ^sc>^s ain$>ane$ ce>s ee>e el>l ens>enc eo>o ew>u id>ed ie>e it$>ite$ oo>o
    oun>on oy>o ri>r u> ur>er`,
  20: `all>l ed$>d$ el$>ell$ i> ib>ab ne$>n$ ned$>nd$ or$>er$ ous$>us$ ow>ou rn$>n$ ssi>sh
    ture>cher w> x>ks`,
  22: `^wh>^h ak>ack and>an ant$>ent$ ar$>er$ di>de ee>ea el$>le$ h> ied>yed ies>ys ight>ite
    in$>ine$ j>g o> p$>pe$ ril>r rri>rr se$>ce$ tal$>tle$ use>us y$>ee$ y>`,
  24: `da>de e> ei>ie el$>al$ f$>fe$ ia>a ily>ly it$>et$ ne>ni ome>om par>per ren>ran sc>s
    th>the y$>e$ y$>ie$ y>i ys>is`,
  26: `^en>^in a> al$>le$ an>en anc>enc au>a c>s d$>ed$ des>dis ea>ee ei>ea ele>ela eli>ele
    eme>me enc>anc ent$>ant$ ery>ary g> i>e ice>ise id> ide>id ie>ei ili>il imi>im ita>ata
    itu>i l>ll le$>el$ m> nda>nd ou>e ous>es p> pl>p sel>sal tab>tib tl>l tu> tu>to`,
  28: `^di>^de ary>ery aw>or bo>ba c> ci>si eg>ig er>ir gu>g ht>th ici>ic ie>y ine>in iou>ou
    ir>ur ist>est ivi>ive k$>ck$ k>c ke>k m>n ma>me n> nd>n ou>o pt>p r> red$>rd$ rn>n s>c
    sti>ste str>st t$>te$ t> ul>ull xp>xsp`,
  30: `$>e$ ^al>^all ^im>^in as>ass br>b c>x cy>y ded>ed ea>ie er>ur era>ara f> f>v gh>f im>am
    ina>ana k>ke lo>la m$>me$ nd$>d$ nin>in ns>n og>ag oo>u or>aw ou>ow ough>ow oy>oi ril>ral
    s>z sc>c se$>es$ ts$>t$ v>`,
  32: `^c>^s ^su>^se a>o al$>ul$ aw>au b> b>p c$>ck$ cen>en d> d>dd ect>act ed$>t$ ed> en>an
    ene>eni ere>er et>it g>j ig>ag k>ck l> le>el lo>li ns>nc oi>io ol>al ou>a oun>ou ow>oa
    por>pro re$>er$ ru>ro ta>ti th>f ts> u>o ue>ew ue>oo ure$>er$ us$>es$ ven>vin ver>ve x>`,
  34: `^de>^di ^e>^i ^i>^e ^re>^rea ^w>^wh ad>add cu>co e>i end>ent es$>ys$ es>ys est>ist i>a
    ici>i id>ied ies>y ina>a lo>ol mp>m mp>np nat>ant rn>r s> sti>sta th$>ht$ tio>sio to>tu
    um>om wo>we y>e y>ey`,
  36: `^e>^a a>e ab>ib ai>ia ain>ane am>amm ci> de>di e>a ed>de ely>ley en> enc>ent la>lo lt>t
    n>nn op>ope or>ro ou> t>tt te$>et$ te>et to>ta u>a`,
  38: `an> at> da>di de>ed eg>ag em>im er> ga>gi ic> ie>ye ien>an il>al it>at iv> le$>al$ ll>le
    ma>mi min>men n$>ne$ nd>nde ng$>n$ nte>nta o>u ol>oll op>ap po>pe rs>s s$>es$ s>ss si>sa
    si>ssi the>tha tl>tle to>te ts>tes tu>ti tu>tur v>f x>xs`,
  40: `^a>^e ab>eab an>ain ati>iti cc>x con>com ea>i em>in es>se f>ff it> k> ly> o>oo or>er r>rr
    sa>si su>se th>rth tl>tel tr>ter`,
  42: `^o>^a a>u ag> all>el ate>et ca>co el>le er>re f>ph g>c ge>dge i>y ina>an io> ion> is>iss
    it>ite iti>i le>lea li>ly nc>nt o>a o>e ol>lo on> p>pp ri>ir ro>or sa>sai te$>nt$ th>v
    u>uu ul> x>s y>a z>zz`,
  44: `ai>e al$>$ ar>ra ch> ci>ti ct> e$>s$ ea>ae ef>fe en>in en>ne ent> er$>or$ id>di ie>a
    il>li im>om ir>ri is>isi le$>ll$ n>m na>an p>b r>ar ra>ar ra>rea re>er ru>ur tel>t
    ter>tor th>ht tr> u>e u>i u>ou ut>tu`,
  46: `^con>^com ^d>^b a>i ac>ack ae>ea an>na ar> bl>pl ci>s ci>se di> di>id dr>rd e>ea ec>ex
    em> em>eme en>ent es> et>eat et>te he> he>a ic>ick il> il>ll im>mi in> it>ti la>al ls>sl
    na> ne>en ne>me ng> on>oun q> ril>ryl rs>sr ry>ly s$>e$ se>es si>is ss>c st>ast t$>d$
    to>ot tu>tio u>r u>y un>nu ur> us>use w>wh xt>tx`,
  48: `>e ^b>^d al$>ial$ ar>air ar>e ate>t c>ct c>t d>t ec> el> ent>at ic>es ic>ict in>ein ll>
    ng>nge nt> o>ow om>um on$>ion$ or> p>pe re>rea s>es t$>ed$ t>te v>ve`,
  50: `a>ar an>i ar>are ate>ent bl>bal ci>sa d>de e$>es$ eli>le es>ies i>er ie> ing>e io>e li>ll
    m>rm n$>ns$ na>nia nc> nce>nt nd>nt ne> nt$>te$ ou>iou pe>pea ra> re>ar t>d ta> te>nt
    ti>si ur>ure v>vi`,
  52: `>r ^a>^o b>be ce$>ces$ ci>ch d>b e$>ed$ e$>t$ el>ill en>a en>i er>o f>r g>ge h>e in>ine
    li> ly>ely ma>man n$>nd$ p>t st>rst ta>tia ti> ti>sti ti>tio`,
  54: `^t>^c a>ai ac>ax al> ar>ari b>d c>sc ce>sa ci>ssi d$>s$ el>all el>er ent>on g>d g>dg h>he
    h>l ina>en ing> l$>e$ l>al l>le l>u le> le>ll ly>ey ly>rly nd> ra>e re> ri>ria s>rs t>c
    te> te>the`,
  56: `>h >i ^c>^co al>ial an>ian at>ent ci>cis d$>e$ en>ien er>a et> h>t he>u ic>e ic>ici
    ing$>en$ it>is l>e ly>ily me>mea na>rna nc>s nd>rd nt>nta nt>te o>ou on>ion s$>ce$ t>nt
    ti>ati y>r`,
  58: `$>s$ >a a>an a>er at>art b>ba b>v c>ch ci>sci e$>h$ e>ec e>r ed>ded ent$>ite$ ent>ate
    er>rer es>y in>ion it>ist l>li l>rl m>um me>men n>ni na>ana na>ona nt>ant re>rie t>rt
    t>ti ti>cti ti>iti u>ur`,
  60: `$>t$ >n a>s ar>al at>ast b>ab d>n di>idi ed>red in>e io>a io>so n$>ng$ r>e re>a s>e s>si
    s>t st> t$>ted$ t>it t>k t>n x>c`,
  62: `>l >o >t a>ia an>at an>oun at>alt c>ck ce> ce>si ce>t ci>ici d>g ed>en en>er es$>y$ g>ng
    i>io ie>te it>ert k>l l$>ly$ l>c l>r l>t m>am n>nt n>r nt>rt p>c p>o q>c s$>t$ t$>e$ u>er
    u>ua us>e w>e y>er y>t`,
  64: `>c >g >s >y al>nal c>g d>rd e>en ed>end en>ain en>o er>u h>d h>r i>si i>ti in>nin l>all
    l>ul on>e p>pa p>pt p>sp ri>iri t>at t>e ti>shi y>ly`,
  66: `>u a>au at>tat b>bo c>e c>q ce>ces d$>nd$ ent>ite g>r h>i l>a l>i l>n n>un o>io p>r p>s
    ri>rr t>h t>s ti>s y>d`,
  68: `$>d$ $>ed$ a>en b>f c>co c>ss e$>l$ en>enc i>is i>l n>on p>po r>n ri>n s>ce s>r s>sc s>sh
    t>ct t>l t>st w>m y>ty`,
  70: `>d c>nc d$>r$ d>a d>e d>l d>nd e>n en>ten g>n i>r n>e n>nd o>ho o>w r>l s>st u>c u>n u>s
    w>u`,
  72: `>b >f >k >m b>t c>a c>n d>c e$>d$ e>g e>l e>s en>u f>l f>s g>t i>t m>t p>m r>a r>h u>h
    y>s`,
  74: `a>ou b>m b>r c>r d>v d>z e>ia e>t g>s h>k h>n i>h i>s n>l n>t q>g r>g r>p s>o s>p s>w
    t>th u>io u>w w>r`,
  76: `b>a c>u d>r d>w e>f f>c g>o g>q g>z i>c i>g i>x k>t l>lly n>g n>p o>h p>v q>p r>y s>ci
    s>f s>l s>n t>a t>ed t>g t>i t>m t>tat v>r x>k y>h y>n`,
  78: `n>nti t>tit`,
  80: `c>st i>en t>ter`,
  82: `$>y$ c>se i>ea t>ted`,
  84: `e>ou`,
  86: `c>is e>ai`,
  90: `>er e>is i>iti`,
  92: `i>at`,
  94: `e>eti`,
  96: `>ed >ti`,
  104: `>io >is`,
  106: `>en >ic >it >ta`,
  108: `>or`,
  110: `>nt`,
  114: `>in`,
};
