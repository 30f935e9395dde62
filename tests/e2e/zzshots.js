import { chromium } from '@playwright/test';
import { LAUNCH, PHONE } from '../../scripts/lib/chromium.js';
import { host } from '../../scripts/lib/host.js';
import { sample, settings, stored } from '../../scripts/lib/samples.js';
const data={...settings({campaign:1,game:1}),...stored('campaign',1,sample('campaign')),...stored('game',1,sample('game'))};
const site=await host('dist'); const b=await chromium.launch(LAUNCH);
for(const [n,w,h,big,cs] of [['land',844,390,0,'dark'],['tab',1024,768,0,'light'],['big',390,844,1,'light']]){
 const p=await b.newPage({...PHONE,viewport:{width:w,height:h},colorScheme:cs,reducedMotion:'reduce',serviceWorkers:'block'});
 await p.addInitScript(e=>{if(!localStorage.length)Object.assign(localStorage,e)},data);
 await p.goto(site.url); await p.waitForSelector('#screen button'); if(big) await p.addStyleTag({content:'html{font-size:200%}'});
 let i=0; const shot=async()=>{await p.waitForTimeout(250);await p.screenshot({path:`/work/logs/v-${n}-${i++}.png`}); const o=await p.evaluate(()=>{const m=document.querySelector('main');return m.scrollWidth-m.clientWidth}); if(o) console.log('overflow',n,p.url(),o)};
 for(const r of ['fight','tables','dice?roll=2d6','magic','board','sheet']){await p.goto(site.url+'#/'+r);await shot()}
 if(n=='tab') await p.pdf({path:'/work/logs/s.pdf',format:'A4'});
 await p.getByRole('button',{name:/^STR/}).first().tap(); await shot(); await p.getByRole('dialog').getByRole('button',{name:/^Save/}).tap(); await shot();
}
await b.close(); await site.stop();
