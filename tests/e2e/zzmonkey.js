import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { LAUNCH, PHONE } from '../../scripts/lib/chromium.js';
import { host } from '../../scripts/lib/host.js';
const { wander, begin } = createRequire(import.meta.url)('/work/shared/phone-check/wander.js');
const E=process.env; const site=await host(E.DIST??'dist'); const b=await chromium.launch(LAUNCH);
const page=await b.newPage({...PHONE,deviceScaleFactor:2}); const cdp=await page.context().newCDPSession(page);
await page.addInitScript(()=>{window.readyAt=1;const q=document.querySelector.bind(document);document.querySelector=s=>s=="dialog:modal"?[...document.querySelectorAll("dialog")].pop():q(s);window.names=[];window.et=[];new PerformanceObserver(l=>{for(const e of l.getEntries()) if(e.name=='click') et.push([e.startTime,e.duration])}).observe({type:'event',durationThreshold:16});
 addEventListener('click',e=>{ if(!e.isTrusted) return; const c=e.target.closest('button,a,summary')??e.target; names.push([e.timeStamp,(c.closest('dialog')?'> ':'')+(c.getAttribute('aria-label')??c.textContent).slice(0,24)]); performance.mark('t0',{startTime:e.timeStamp}); requestAnimationFrame(()=>{const m=new MessageChannel();m.port1.onmessage=()=>performance.mark('t1');m.port2.postMessage(0)})},{capture:true})});
await page.goto(site.url+process.argv[2]); await page.waitForSelector('#screen button'); await page.waitForTimeout(1500);
if(E.CSS) await page.addStyleTag({content:E.CSS}); if(E.JS) await page.evaluate(E.JS);
await begin(page); await cdp.send('Emulation.setCPUThrottlingRate',{rate:+(E.RATE??1)});
const ev=[]; cdp.on('Tracing.dataCollected', d=>ev.push(...d.value));
if(E.PROF){await cdp.send('Profiler.enable');await cdp.send('Profiler.setSamplingInterval',{interval:200});await cdp.send('Profiler.start')}
else await cdp.send('Tracing.start',{categories:(E.RATE?'':'devtools.timeline,v8.wasm,disabled-by-default-v8.wasm.detailed,toplevel,')+'blink.user_timing'+(E.CAT??''), transferMode:'ReportEvents'});
await wander(page,+(E.SEED??1),+(process.argv[3]??80));
if(E.PROF){const {profile:p}=await cdp.send('Profiler.stop');const N=new Map(p.nodes.map(n=>[n.id,n]));p.nodes.forEach(n=>n.children?.forEach(c=>N.get(c).parent=n));const self={},inc={};
 p.samples.forEach((id,i)=>{let n=N.get(id);const st=[];let ours=false;for(;n;n=n.parent){st.push(n.callFrame.functionName.slice(0,130));if(/wasm|app-/.test(n.callFrame.url))ours=true} if(!ours)return;const d=p.timeDeltas[i]/1000;self[st[0]]=(self[st[0]]??0)+d;for(const f of new Set(st))inc[f]=(inc[f]??0)+d});
 for(const o of [self,inc])console.log(Object.entries(o).sort((a,b)=>b[1]-a[1]).slice(0,o==self?40:+E.PROF).map(([k,v])=>v.toFixed(0)+' '+k).join('\n'),'\n');
} else {
const done=new Promise(r=>cdp.on('Tracing.tracingComplete',r)); await cdp.send('Tracing.end'); await done;
const [names,et]=await page.evaluate(()=>[names,et]);
const S=n=>ev.filter(e=>e.name==n).sort((a,b)=>a.ts-b.ts), t0=S('t0'), t1=S('t1');
const main=ev.filter(e=>e.pid==t0[0].pid&&e.tid==t0[0].tid&&e.ph=='X'&&e.dur).sort((a,b)=>a.ts-b.ts||b.dur-a.dur);
const rows=t0.map((m,i)=>{const a=m.ts,z=t1[i].ts,self={},st=[];let busy=0;
 for(const e of main){const s=Math.max(a,e.ts),f=Math.min(z,e.ts+e.dur);if(f<=s)continue;while(st.length&&st.at(-1).end<=e.ts)st.pop();
  const d=(f-s)*((e.tdur??e.dur)/e.dur)/1000; let n=e.name=='EventDispatch'?'ev':e.name;if(/^wasm\./.test(n))n='wasmcompile';
  self[n]=(self[n]??0)+d;if(st.length)self[st.at(-1).n]-=d;else busy+=d;st.push({n,end:e.ts+e.dur})}
 return {name:names[i]?.[1],busy,self,et:et.find(x=>Math.abs(x[0]-names[i]?.[0])<2)?.[1]??16}}).sort((a,b)=>E.RATE?b.et-a.et:b.busy-a.busy);
const fmt=(o,n,k=1)=>Object.entries(o).sort((x,y)=>y[1]-x[1]).slice(0,n).map(([a,v])=>a.slice(0,26)+' '+(v/k).toFixed(1)).join(', ');
rows.slice(0,+(E.TOP??0)).forEach(r=>console.log(String(r.name).padEnd(26),r.busy.toFixed(0),'et',r.et,E.RATE?'':fmt(r.self,6)));
const tot={};rows.forEach(r=>{for(const k in r.self)tot[k]=(tot[k]??0)+r.self[k]}); if(!E.RATE)console.log(fmt(tot,E.CAT?26:9,rows.length));
const ets=rows.map(r=>r.et).sort((a,b)=>b-a);
console.log('busy mean',(rows.reduce((a,r)=>a+r.busy,0)/rows.length).toFixed(1),'p95',rows[rows.length/20|0].busy.toFixed(1),'et p50',ets[ets.length>>1],'p95',ets[ets.length/20|0]);}
await b.close(); await site.stop();
