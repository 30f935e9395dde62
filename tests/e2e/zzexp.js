import { phoneData } from '../bench/app/data.js';
import { playEvening } from '../bench/app/evening.js';
import { install, timedTap } from '../bench/app/phone.js';
const all={
 none:{},
 cv:{css:'main .card{content-visibility:auto;contain-intrinsic-size:auto 20rem}'},
 contain:{css:'main .card{contain:content} main{contain:strict}'},
 select:{css:'button,a,summary,[role=gridcell]{user-select:none}'},
 still:{css:'*{animation:none!important;transition:none!important}'},
 nomodal:{css:'.panel{position:fixed;inset:0;z-index:99}',js:()=>{HTMLDialogElement.prototype.showModal=HTMLDialogElement.prototype.show}},
 layer:{css:'main{will-change:scroll-position;background:var(--paper)} .panel,.dock{will-change:transform}'},
};
const v={}; for(const a of process.argv.slice(2)){ const [n,dir]=a.split('@'); v[a]={parts:n.split('+').map(k=>all[k]),raf:[],et:[],l:[],relaunch:await install(dir??'dist', '[role=checkbox][aria-label^="Wounding 1"]', phoneData(1))}}
for(let r=0;r<(process.env.R??2);r++) for(const x of Object.values(v)) x.l.push(await x.relaunch(async page=>{
  for(const p of x.parts){ if(p.css) await page.addStyleTag({content:p.css}); if(p.js) await page.evaluate(p.js);}
  await page.evaluate(()=>{window.et=[];new PerformanceObserver(l=>{for(const e of l.getEntries()) if(e.name=='click') et.push(e.duration)}).observe({type:'event',durationThreshold:16})});
  await page.waitForTimeout(500);
  await playEvening(page, async (what,t)=>x.raf.push({what,...await timedTap(t)}));
  x.et.push(...await page.evaluate(()=>et));
}));
const q=(a,s)=>Math.round(a.toSorted((a,b)=>a-b)[Math.ceil(a.length*s)-1]), m=a=>Math.round(a.reduce((x,y)=>x+y)/a.length);
for(const [k,x] of Object.entries(v)){const a=x.raf.map(t=>t.ms);console.log(k.padEnd(30),'raf',m(a),q(a,.5),q(a,.95),' et',m(x.et),q(x.et,.5),q(x.et,.95),'launch',x.l.map(Math.round).join());
 if(process.env.V){const g={};x.raf.forEach(t=>(g[t.what]??=[]).push(t.ms));console.log(Object.entries(g).map(([k,a])=>k+' '+m(a)).join(', '))}}
